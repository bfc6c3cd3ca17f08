CREATE TABLE "services" (
	"name" text PRIMARY KEY NOT NULL,
	"url" text NOT NULL
);
