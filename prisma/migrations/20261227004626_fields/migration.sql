-- CreateTable
CREATE TABLE "ApiRelease" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "release" TEXT NOT NULL,
    "preRelease" TEXT
);

-- CreateTable
CREATE TABLE "ApiType" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "type" TEXT NOT NULL,
    "members" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "ApiKind" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "apiVersion" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "type" TEXT,
    "served" JSONB NOT NULL,
    "byDefault" BOOLEAN NOT NULL,
    CONSTRAINT "ApiKind_type_fkey" FOREIGN KEY ("type") REFERENCES "ApiType" ("type") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Field" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "type" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "needs" JSONB NOT NULL,
    "rest" JSONB NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "ApiRelease_release_key" ON "ApiRelease"("release");

-- CreateIndex
CREATE UNIQUE INDEX "ApiType_type_key" ON "ApiType"("type");

-- CreateIndex
CREATE UNIQUE INDEX "ApiKind_apiVersion_kind_key" ON "ApiKind"("apiVersion", "kind");
