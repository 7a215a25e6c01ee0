-- Format 2 is schema.sql with these additions. Only a run with a measure has them.

ALTER TABLE run ADD COLUMN measure TEXT NOT NULL DEFAULT '';

-- The best value reached, or NULL if the deal has none. results.reason also says why a value is inexact.
ALTER TABLE results ADD COLUMN value INTEGER;

-- The true value lies between value and bound, so the value is exact if they are equal.
ALTER TABLE results ADD COLUMN bound INTEGER;

-- The moves that reach the value, in the plain notation, if the measure has any.
ALTER TABLE results ADD COLUMN moves TEXT;

DROP VIEW deals;

CREATE VIEW deals AS
SELECT seed, CASE won WHEN 1 THEN 'winnable' WHEN 0 THEN 'unwinnable' ELSE 'unknown' END AS verdict, nodes, micros,
    value, bound, coalesce(value = bound, won IS NOT NULL AND reason IS NULL) AS exact
FROM results;
