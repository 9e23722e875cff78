-- How far each source has been read. Nothing here says "running", so a killed sync leaves nothing to clear.
create table sync_states (
  source text collate "C" not null,
  address text collate "C" not null, -- without credentials
  run text not null, -- the latest run to start; only it may write
  body text not null,
  primary key (source, address)
);

-- Deletions seen by an unfinished crawl. They wait for its end, when their share is known.
create table sync_deletions (
  source text collate "C" not null,
  address text collate "C" not null,
  id bigint generated always as identity,
  body text not null,
  primary key (source, address, id),
  foreign key (source, address) references sync_states on delete cascade
);
