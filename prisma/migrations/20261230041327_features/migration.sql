-- CreateTable
CREATE TABLE "PlanRevision" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kep" INTEGER NOT NULL,
    "date" TEXT NOT NULL,
    "commit" TEXT NOT NULL,
    "milestones" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "CelFeature" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "rest" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "Symptom" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "about" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "rest" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "OptionRelease" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "release" TEXT NOT NULL,
    "probed" TEXT
);

-- CreateTable
CREATE TABLE "Option" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "component" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "rest" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "PlatformFact" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "platform" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "rest" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "Translation" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "subject" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "text" TEXT NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Gate" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "summary" TEXT,
    "brief" TEXT,
    "description" TEXT,
    "sig" TEXT NOT NULL,
    "sigBasis" TEXT NOT NULL,
    "sigReason" TEXT NOT NULL,
    "componentsReason" TEXT,
    "removedIn" TEXT,
    "fate" JSONB,
    "startKnown" BOOLEAN NOT NULL,
    "possibleBackports" JSONB NOT NULL,
    "doubts" JSONB NOT NULL DEFAULT '[]',
    "feature" JSONB,
    CONSTRAINT "Gate_sig_fkey" FOREIGN KEY ("sig") REFERENCES "Sig" ("slug") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_Gate" ("componentsReason", "description", "fate", "id", "name", "possibleBackports", "removedIn", "scope", "sig", "sigBasis", "sigReason", "startKnown", "summary") SELECT "componentsReason", "description", "fate", "id", "name", "possibleBackports", "removedIn", "scope", "sig", "sigBasis", "sigReason", "startKnown", "summary" FROM "Gate";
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
    "audience" JSONB NOT NULL DEFAULT '[]',
    "downgrade" TEXT,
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
INSERT INTO "new_Note" ("actionRequired", "anchor", "article", "author", "backports", "gatelessFeature", "gist", "id", "key", "language", "listOrder", "position", "release", "text", "textSource") SELECT "actionRequired", "anchor", "article", "author", "backports", "gatelessFeature", "gist", "id", "key", "language", "listOrder", "position", "release", "text", "textSource" FROM "Note";
DROP TABLE "Note";
ALTER TABLE "new_Note" RENAME TO "Note";
CREATE UNIQUE INDEX "Note_key_key" ON "Note"("key");
CREATE UNIQUE INDEX "Note_listOrder_key" ON "Note"("listOrder");
CREATE INDEX "Note_release_idx" ON "Note"("release");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "OptionRelease_release_key" ON "OptionRelease"("release");

-- AlterTable
ALTER TABLE "Status" DROP COLUMN "rules";

-- AlterTable
ALTER TABLE "Kep" ADD COLUMN "plannedGates" JSONB NOT NULL DEFAULT '[]';
