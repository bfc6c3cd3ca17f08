ALTER TABLE "club_settings" ADD COLUMN "saved" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
UPDATE "club_settings" SET "saved" = jsonb_strip_nulls(jsonb_build_object(
	'community_url', "community_url",
	'games_url', "games_url",
	'donation_url', "donation_url",
	'repository_url', "repository_url",
	'terms_url', "terms_url",
	'made_by', "made_by",
	'season_name', "season_name",
	'season_ends_on', "season_ends_on"
));
