CREATE INDEX "reservations_no_show" ON "reservations" USING btree ("cancelled_at") WHERE "reservations"."cancellation" = 'no_show';--> statement-breakpoint
CREATE INDEX "users_by_name" ON "users" USING btree (lower("username"),"id");--> statement-breakpoint
CREATE INDEX "users_organisers" ON "users" USING btree ("id") WHERE "users"."is_mod" or "users"."is_board";