ALTER TABLE warbands ADD COLUMN onlooker INTEGER NOT NULL DEFAULT 0;

CREATE TABLE price_bets (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    duel_id INTEGER NOT NULL,
    warband_id INTEGER NOT NULL,
    side INTEGER NOT NULL,
    dies INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    price INTEGER NOT NULL, -- in hundredths
    paid INTEGER,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, duel_id) REFERENCES duels,
    FOREIGN KEY (campaign_id, warband_id) REFERENCES warbands
) WITHOUT ROWID;
CREATE INDEX price_bets_by_duel ON price_bets (campaign_id, duel_id, id);
CREATE INDEX price_bets_by_warband ON price_bets (campaign_id, warband_id, id);
CREATE INDEX price_bets_open ON price_bets (campaign_id, id) WHERE paid IS NULL;

CREATE TABLE wagers (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    proposer_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    words TEXT NOT NULL,
    state TEXT NOT NULL,
    claim TEXT,
    winner_id INTEGER,
    quitter_id INTEGER,
    remark TEXT NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, id)
) WITHOUT ROWID;
CREATE INDEX wagers_open ON wagers (campaign_id, id) WHERE state IN ('offered', 'on');

-- A game fixed ahead. One with a single warband is a bye.
CREATE TABLE fixtures (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    warbands TEXT NOT NULL, -- JSON
    stake INTEGER NOT NULL,
    at REAL,
    scenario TEXT NOT NULL,
    state TEXT NOT NULL,
    accepted TEXT NOT NULL, -- JSON
    started INTEGER NOT NULL,
    dice TEXT NOT NULL, -- JSON
    bets TEXT NOT NULL, -- JSON
    battle_id INTEGER,
    payout TEXT, -- JSON
    quitter_id INTEGER,
    remark TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) WITHOUT ROWID;
CREATE INDEX fixtures_open ON fixtures (campaign_id, id) WHERE state IN ('offered', 'on');
CREATE INDEX fixtures_by_battle ON fixtures (campaign_id, battle_id, id);
