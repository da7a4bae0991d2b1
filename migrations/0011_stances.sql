-- The stances that a duel's players picked, what decides whether it has prices, and who took the
-- champion's title when it was refused.
ALTER TABLE duels ADD COLUMN picks TEXT; -- JSON
ALTER TABLE duels ADD COLUMN pool_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN after_battle INTEGER;
ALTER TABLE duels ADD COLUMN title_to INTEGER;

CREATE INDEX picks_of_challengers ON duels (campaign_id, a_warband, id)
WHERE picks IS NOT NULL AND state = 'fought' AND b_warband IS NOT NULL;
CREATE INDEX picks_of_the_challenged ON duels (campaign_id, b_warband, id)
WHERE picks IS NOT NULL AND state = 'fought' AND b_warband IS NOT NULL;
