CREATE TABLE run ( -- one row, which never changes
    draw       INTEGER NOT NULL,
    passes     INTEGER NOT NULL, -- 0 is unlimited
    face_up    INTEGER NOT NULL,
    worry_back INTEGER NOT NULL,
    numbering  TEXT    NOT NULL, -- empty for a list of deals
    source     TEXT    NOT NULL, -- range, seeds or deals
    plan       TEXT    NOT NULL, -- which deals: FROM..TO, or the SHA-256 of a list
    size       INTEGER NOT NULL, -- the number of deals, over all the shards
    shard      INTEGER NOT NULL, -- this file has the deals whose position % shards = shard
    shards     INTEGER NOT NULL
);

CREATE TABLE attempts ( -- one row for each command that added results
    attempt         INTEGER PRIMARY KEY,
    started         TEXT    NOT NULL,
    version         TEXT    NOT NULL, -- of the program
    method          TEXT    NOT NULL,
    workers         INTEGER NOT NULL,
    memory_bytes    INTEGER NOT NULL, -- the part of --memory that the solver had
    timeout_seconds REAL    NOT NULL, -- 0 is none
    max_nodes       INTEGER NOT NULL  -- 0 is none
);

CREATE TABLE results ( -- one row for each deal tried
    position INTEGER PRIMARY KEY, -- in the range or list, from 0
    seed             NOT NULL,    -- an integer if it fits 64 bits, or else text; for a list of deals, the deal
    won      INTEGER,             -- 1, 0, or NULL for unknown
    reason   TEXT,                -- why it is unknown
    nodes    INTEGER NOT NULL,
    micros   INTEGER NOT NULL,
    attempt  INTEGER NOT NULL REFERENCES attempts
);

CREATE VIEW deals AS
SELECT seed, CASE won WHEN 1 THEN 'winnable' WHEN 0 THEN 'unwinnable' ELSE 'unknown' END AS verdict, nodes, micros
FROM results;
