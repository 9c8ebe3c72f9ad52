-- AlterTable
ALTER TABLE "Gate" ADD COLUMN "componentsReason" TEXT;

-- CreateTable
CREATE TABLE "Prerequisite" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gate" TEXT NOT NULL,
    "release" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    CONSTRAINT "Prerequisite_gate_fkey" FOREIGN KEY ("gate") REFERENCES "Gate" ("name") ON DELETE RESTRICT ON UPDATE CASCADE
);
