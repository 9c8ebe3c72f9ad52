-- CreateTable
CREATE TABLE "Status" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "revision" INTEGER NOT NULL,
    "buildHash" TEXT NOT NULL,
    "factsHash" TEXT NOT NULL,
    "catalogHash" TEXT NOT NULL,
    "syncedAt" TEXT,
    "noteFacets" JSONB NOT NULL,
    "rules" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "SyncedFacts" (
    "kind" TEXT NOT NULL,
    "superseded" BOOLEAN NOT NULL,
    "records" TEXT NOT NULL,

    PRIMARY KEY ("kind", "superseded")
);

-- CreateTable
CREATE TABLE "StoredImport" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "content" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Release" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "version" TEXT NOT NULL,
    "date" TEXT,
    "endOfLife" TEXT,
    "finalPatch" TEXT,
    "basis" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "ObservedVersion" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "version" TEXT NOT NULL,
    "basis" TEXT NOT NULL,
    "release" TEXT NOT NULL,
    CONSTRAINT "ObservedVersion_release_fkey" FOREIGN KEY ("release") REFERENCES "Release" ("version") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Sig" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "slug" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Kep" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "number" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "sig" TEXT NOT NULL,
    "participatingSigs" JSONB NOT NULL,
    "status" TEXT,
    "path" TEXT NOT NULL,
    "milestones" JSONB NOT NULL,
    CONSTRAINT "Kep_sig_fkey" FOREIGN KEY ("sig") REFERENCES "Sig" ("slug") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Gate" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "summary" TEXT,
    "description" TEXT,
    "sig" TEXT NOT NULL,
    "sigBasis" TEXT NOT NULL,
    "sigReason" TEXT NOT NULL,
    "components" JSONB NOT NULL,
    "removedIn" TEXT,
    "fate" JSONB,
    "startKnown" BOOLEAN NOT NULL,
    "possibleBackports" JSONB NOT NULL,
    CONSTRAINT "Gate_sig_fkey" FOREIGN KEY ("sig") REFERENCES "Sig" ("slug") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Involvement" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gate" TEXT NOT NULL,
    "sig" TEXT NOT NULL,
    CONSTRAINT "Involvement_gate_fkey" FOREIGN KEY ("gate") REFERENCES "Gate" ("name") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Involvement_sig_fkey" FOREIGN KEY ("sig") REFERENCES "Sig" ("slug") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "GateKep" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gate" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "kep" INTEGER,
    CONSTRAINT "GateKep_gate_fkey" FOREIGN KEY ("gate") REFERENCES "Gate" ("name") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "GateKep_kep_fkey" FOREIGN KEY ("kep") REFERENCES "Kep" ("number") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Alias" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gate" TEXT NOT NULL,
    "alias" TEXT NOT NULL,
    CONSTRAINT "Alias_gate_fkey" FOREIGN KEY ("gate") REFERENCES "Gate" ("name") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Cell" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gate" TEXT NOT NULL,
    "release" TEXT NOT NULL,
    "stage" TEXT NOT NULL,
    "default" BOOLEAN,
    "locked" BOOLEAN,
    "basis" TEXT NOT NULL,
    "carriedFrom" TEXT,
    "requiresCarriedFrom" TEXT,
    CONSTRAINT "Cell_gate_fkey" FOREIGN KEY ("gate") REFERENCES "Gate" ("name") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Cell_release_fkey" FOREIGN KEY ("release") REFERENCES "Release" ("version") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Requirement" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gate" TEXT NOT NULL,
    "release" TEXT NOT NULL,
    "required" TEXT NOT NULL,
    CONSTRAINT "Requirement_gate_release_fkey" FOREIGN KEY ("gate", "release") REFERENCES "Cell" ("gate", "release") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PatchDifference" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gate" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "stage" TEXT,
    "default" BOOLEAN,
    "locked" BOOLEAN,
    CONSTRAINT "PatchDifference_gate_fkey" FOREIGN KEY ("gate") REFERENCES "Gate" ("name") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "PatchDifference_version_fkey" FOREIGN KEY ("version") REFERENCES "ObservedVersion" ("version") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ComponentDifference" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gate" TEXT NOT NULL,
    "release" TEXT NOT NULL,
    "component" TEXT NOT NULL,
    "stage" TEXT,
    "default" BOOLEAN,
    "locked" BOOLEAN,
    CONSTRAINT "ComponentDifference_gate_fkey" FOREIGN KEY ("gate") REFERENCES "Gate" ("name") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ComponentDifference_release_fkey" FOREIGN KEY ("release") REFERENCES "Release" ("version") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Erratum" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gate" TEXT NOT NULL,
    "from" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "documented" JSONB,
    "observed" JSONB,
    "basis" TEXT NOT NULL,
    CONSTRAINT "Erratum_gate_fkey" FOREIGN KEY ("gate") REFERENCES "Gate" ("name") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Article" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "slug" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "release" TEXT NOT NULL,
    "sig" TEXT,
    "language" TEXT NOT NULL,
    "author" TEXT,
    "site" TEXT,
    "url" TEXT,
    "listedAt" TEXT,
    "bundled" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "Note" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "key" TEXT NOT NULL,
    "recency" INTEGER NOT NULL,
    "release" TEXT NOT NULL,
    "prs" JSONB NOT NULL,
    "author" TEXT,
    "kinds" JSONB NOT NULL,
    "sigs" JSONB NOT NULL,
    "keps" JSONB NOT NULL,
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

-- CreateTable
CREATE TABLE "NoteLink" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "noteId" INTEGER NOT NULL,
    "gate" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "made" BOOLEAN NOT NULL,
    "contradiction" TEXT,
    CONSTRAINT "NoteLink_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "NoteLink_gate_fkey" FOREIGN KEY ("gate") REFERENCES "Gate" ("name") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Citation" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "pr" INTEGER NOT NULL,
    "noteId" INTEGER NOT NULL,
    CONSTRAINT "Citation_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "StoredImport_name_key" ON "StoredImport"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Release_version_key" ON "Release"("version");

-- CreateIndex
CREATE UNIQUE INDEX "ObservedVersion_version_key" ON "ObservedVersion"("version");

-- CreateIndex
CREATE UNIQUE INDEX "Sig_slug_key" ON "Sig"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "Kep_number_key" ON "Kep"("number");

-- CreateIndex
CREATE UNIQUE INDEX "Gate_name_key" ON "Gate"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Cell_gate_release_key" ON "Cell"("gate", "release");

-- CreateIndex
CREATE UNIQUE INDEX "Article_slug_key" ON "Article"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "Note_key_key" ON "Note"("key");

-- CreateIndex
CREATE UNIQUE INDEX "Note_recency_key" ON "Note"("recency");

-- CreateIndex
CREATE INDEX "NoteLink_noteId_idx" ON "NoteLink"("noteId");

-- CreateIndex
CREATE INDEX "Citation_pr_idx" ON "Citation"("pr");

-- The words of each note. The application splits them (lib/db/search-terms.ts), so the tokenizer need only see spaces.
CREATE VIRTUAL TABLE "NoteSearch" USING fts5(terms, content='', columnsize=0, tokenize='ascii');

INSERT INTO "Status" VALUES (1, 0, '', '', '', NULL, '{}', '');
