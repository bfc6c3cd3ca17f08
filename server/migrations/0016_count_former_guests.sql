ALTER TABLE "events" ADD COLUMN "former_sign_ups" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "former_came" integer DEFAULT 0 NOT NULL;