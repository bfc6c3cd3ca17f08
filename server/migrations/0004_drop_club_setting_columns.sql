ALTER TABLE "club_settings" DROP COLUMN "community_url";--> statement-breakpoint
ALTER TABLE "club_settings" DROP COLUMN "games_url";--> statement-breakpoint
ALTER TABLE "club_settings" DROP COLUMN "donation_url";--> statement-breakpoint
ALTER TABLE "club_settings" DROP COLUMN "repository_url";--> statement-breakpoint
ALTER TABLE "club_settings" DROP COLUMN "terms_url";--> statement-breakpoint
ALTER TABLE "club_settings" DROP COLUMN "made_by";--> statement-breakpoint
ALTER TABLE "club_settings" DROP COLUMN "season_name";--> statement-breakpoint
ALTER TABLE "club_settings" DROP COLUMN "season_ends_on";