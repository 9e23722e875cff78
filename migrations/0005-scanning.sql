alter table servers add column scanned_at bigint; -- epoch milliseconds

create table lookup_counts (
  server_id bigint primary key,
  lookups bigint not null
);

-- When each host may next be contacted, shared by all workers.
create table host_turns (
  host text collate "C" primary key,
  next_at timestamptz not null
);

-- Scans that lookups asked for, kept to cap them.
create table scan_requests (
  package text collate "C" primary key,
  licence_id text collate "C" not null,
  requested_at timestamptz not null default now()
);
