-- Only the holder of the catalogue's writer lock inserts here, so ids commit in order and a reader never skips one.
create table changes (
  id bigint generated always as identity primary key,
  server_id bigint not null, -- follows a merge
  type text not null,
  severity text not null,
  body text not null
);
create index changes_by_server on changes (server_id, id);

-- Each distinct tool list that a server has been graded on. The definitions are in tool_lists.
create table tool_versions (
  id bigint generated always as identity primary key,
  server_id bigint not null,
  digest text collate "C" not null,
  list_digest text collate "C" not null references tool_lists,
  body text not null
);
create index tool_versions_by_server on tool_versions (server_id, digest);
