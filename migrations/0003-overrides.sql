-- An operator's corrections. They hang on a name, not a server, so that they survive merges and splits.
create table overrides (
  name text collate "C" not null,
  slot text collate "C" not null, -- what is overridden; a later override of the same thing replaces it
  body text not null,
  primary key (name, slot)
);
