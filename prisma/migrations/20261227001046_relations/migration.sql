-- The notes are derived, and are loaded again.
DELETE FROM "Citation";
DELETE FROM "NoteLink";
DELETE FROM "Note";
UPDATE "Status" SET "buildHash" = '';

-- CreateTable
CREATE TABLE "UpcomingRelease" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "version" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "endOfLife" TEXT
);

-- CreateTable
CREATE TABLE "GateComponent" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gate" TEXT NOT NULL,
    "component" TEXT NOT NULL,
    CONSTRAINT "GateComponent_gate_fkey" FOREIGN KEY ("gate") REFERENCES "Gate" ("name") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "NoteKind" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "noteId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    CONSTRAINT "NoteKind_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "NoteSig" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "noteId" INTEGER NOT NULL,
    "sig" TEXT NOT NULL,
    CONSTRAINT "NoteSig_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "NoteSig_sig_fkey" FOREIGN KEY ("sig") REFERENCES "Sig" ("slug") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "NoteKep" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "noteId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "kep" INTEGER,
    CONSTRAINT "NoteKep_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "NoteKep_kep_fkey" FOREIGN KEY ("kep") REFERENCES "Kep" ("number") ON DELETE SET NULL ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Gate" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "summary" TEXT,
    "description" TEXT,
    "sig" TEXT NOT NULL,
    "sigBasis" TEXT NOT NULL,
    "sigReason" TEXT NOT NULL,
    "removedIn" TEXT,
    "fate" JSONB,
    "startKnown" BOOLEAN NOT NULL,
    "possibleBackports" JSONB NOT NULL,
    CONSTRAINT "Gate_sig_fkey" FOREIGN KEY ("sig") REFERENCES "Sig" ("slug") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_Gate" ("description", "fate", "id", "name", "possibleBackports", "removedIn", "scope", "sig", "sigBasis", "sigReason", "startKnown", "summary") SELECT "description", "fate", "id", "name", "possibleBackports", "removedIn", "scope", "sig", "sigBasis", "sigReason", "startKnown", "summary" FROM "Gate";
DROP TABLE "Gate";
ALTER TABLE "new_Gate" RENAME TO "Gate";
CREATE UNIQUE INDEX "Gate_name_key" ON "Gate"("name");
CREATE TABLE "new_Note" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "key" TEXT NOT NULL,
    "listOrder" INTEGER NOT NULL,
    "release" TEXT NOT NULL,
    "author" TEXT,
    "actionRequired" BOOLEAN NOT NULL,
    "backports" JSONB NOT NULL,
    "article" TEXT,
    "anchor" TEXT,
    "position" INTEGER,
    "gist" TEXT,
    "gatelessFeature" TEXT,
    "text" TEXT,
    "language" TEXT NOT NULL,
    "textSource" TEXT,
    CONSTRAINT "Note_article_fkey" FOREIGN KEY ("article") REFERENCES "Article" ("slug") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Note" ("actionRequired", "anchor", "article", "author", "backports", "gatelessFeature", "gist", "id", "key", "language", "position", "release", "text", "textSource") SELECT "actionRequired", "anchor", "article", "author", "backports", "gatelessFeature", "gist", "id", "key", "language", "position", "release", "text", "textSource" FROM "Note";
DROP TABLE "Note";
ALTER TABLE "new_Note" RENAME TO "Note";
CREATE UNIQUE INDEX "Note_key_key" ON "Note"("key");
CREATE UNIQUE INDEX "Note_listOrder_key" ON "Note"("listOrder");
CREATE INDEX "Note_release_idx" ON "Note"("release");
CREATE TABLE "new_Status" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "revision" INTEGER NOT NULL,
    "buildHash" TEXT NOT NULL,
    "factsHash" TEXT NOT NULL,
    "catalogHash" TEXT NOT NULL,
    "syncedAt" TEXT,
    "rules" TEXT NOT NULL
);
INSERT INTO "new_Status" ("buildHash", "catalogHash", "factsHash", "id", "revision", "rules", "syncedAt") SELECT "buildHash", "catalogHash", "factsHash", "id", "revision", "rules", "syncedAt" FROM "Status";
DROP TABLE "Status";
ALTER TABLE "new_Status" RENAME TO "Status";
CREATE TABLE "new_StoredImport" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "content" TEXT NOT NULL
);
INSERT INTO "new_StoredImport" ("content", "id", "name") SELECT "content", "id", "name" FROM "StoredImport";
DROP TABLE "StoredImport";
ALTER TABLE "new_StoredImport" RENAME TO "StoredImport";
CREATE UNIQUE INDEX "StoredImport_name_key" ON "StoredImport"("name");
CREATE TABLE "new_SyncedFacts" (
    "kind" TEXT NOT NULL,
    "superseded" BOOLEAN NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "records" TEXT NOT NULL,

    PRIMARY KEY ("kind", "superseded")
);
INSERT INTO "new_SyncedFacts" ("kind", "records", "superseded") SELECT "kind", "records", "superseded" FROM "SyncedFacts";
DROP TABLE "SyncedFacts";
ALTER TABLE "new_SyncedFacts" RENAME TO "SyncedFacts";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "UpcomingRelease_version_key" ON "UpcomingRelease"("version");

-- CreateIndex
CREATE INDEX "NoteKind_noteId_idx" ON "NoteKind"("noteId");

-- CreateIndex
CREATE INDEX "NoteKind_kind_noteId_idx" ON "NoteKind"("kind", "noteId");

-- CreateIndex
CREATE INDEX "NoteSig_noteId_idx" ON "NoteSig"("noteId");

-- CreateIndex
CREATE INDEX "NoteSig_sig_noteId_idx" ON "NoteSig"("sig", "noteId");

-- CreateIndex
CREATE INDEX "NoteKep_noteId_idx" ON "NoteKep"("noteId");

-- CreateIndex
CREATE INDEX "Citation_noteId_idx" ON "Citation"("noteId");

-- CreateIndex
CREATE INDEX "NoteLink_gate_idx" ON "NoteLink"("gate");
