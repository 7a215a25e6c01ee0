-- A run of format 2 may have this table too, if its measure is played.

CREATE TABLE player ( -- one row, which never changes
    name TEXT NOT NULL -- tells apart the versions that play other moves
);
