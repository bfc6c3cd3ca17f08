CREATE TABLE "release_errors" (
	"release_id" integer NOT NULL,
	"fingerprint" text NOT NULL,
	"kind" text NOT NULL,
	"message" text NOT NULL,
	"stack" json NOT NULL,
	"count" integer NOT NULL,
	"last_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "release_errors_release_id_fingerprint_pk" PRIMARY KEY("release_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "release_users" (
	"release_id" integer NOT NULL,
	"mark" text NOT NULL,
	"seen_on" timestamp (3) with time zone NOT NULL,
	"trial" timestamp (3) with time zone,
	"has_failed" boolean NOT NULL,
	CONSTRAINT "release_users_release_id_mark_pk" PRIMARY KEY("release_id","mark")
);
--> statement-breakpoint
CREATE TABLE "release_visits" (
	"release_id" integer PRIMARY KEY NOT NULL,
	"count" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "release_vitals" (
	"release_id" integer NOT NULL,
	"name" text NOT NULL,
	"value" double precision NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "release_vitals_release_id_name_value_pk" PRIMARY KEY("release_id","name","value")
);
--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "percent" integer;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "partial_since" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "partial_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "halt_reason" text;--> statement-breakpoint
ALTER TABLE "release_errors" ADD CONSTRAINT "release_errors_release_id_releases_id_fk" FOREIGN KEY ("release_id") REFERENCES "public"."releases"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "release_users" ADD CONSTRAINT "release_users_release_id_releases_id_fk" FOREIGN KEY ("release_id") REFERENCES "public"."releases"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "release_visits" ADD CONSTRAINT "release_visits_release_id_releases_id_fk" FOREIGN KEY ("release_id") REFERENCES "public"."releases"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "release_vitals" ADD CONSTRAINT "release_vitals_release_id_releases_id_fk" FOREIGN KEY ("release_id") REFERENCES "public"."releases"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "releases_one_partial" ON "releases" USING btree ("remote") WHERE "releases"."percent" is not null;