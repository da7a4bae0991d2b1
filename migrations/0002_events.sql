-- A duel is fought under the rules that it was accepted under.
UPDATE duels SET terms = json_set(terms, '$.a.rules_version', 1, '$.b.rules_version', 1)
    WHERE accepted_at;
-- An open offer will be accepted under the new rules, so its card needs the new odds.
UPDATE posts SET revision = revision + 1, courier = '', retry_at = 0
    WHERE kind = 'duel' AND notice IS NULL AND revision = shown AND (campaign_id, ref) IN (
        SELECT campaign_id, duels.id FROM duels JOIN campaigns ON campaigns.id = campaign_id
        WHERE open AND NOT accepted_at AND in_server
    );
