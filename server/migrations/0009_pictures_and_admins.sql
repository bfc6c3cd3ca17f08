CREATE TABLE "club_logo" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"picture_id" text NOT NULL,
	CONSTRAINT "club_logo_one_row" CHECK ("club_logo"."singleton")
);
--> statement-breakpoint
CREATE TABLE "pictures" (
	"id" text PRIMARY KEY NOT NULL,
	"content" "bytea" NOT NULL,
	"width" integer NOT NULL,
	"height" integer NOT NULL,
	"stored_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "is_appointed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "club_logo" ADD CONSTRAINT "club_logo_picture_id_pictures_id_fk" FOREIGN KEY ("picture_id") REFERENCES "public"."pictures"("id") ON DELETE no action ON UPDATE no action;