-- The search_* columns hold text already split into words. Names have a vector of their own, since an index
-- cannot filter by weight. Defaults let a catalogue that has rows take the columns.
alter table servers
  add column search_publisher text, -- what people call the publisher, if it is verified
  add column search_name text not null default '',
  add column search_text text not null default '',
  add column search_tools text not null default '',
  add column name_words tsvector generated always as (to_tsvector('english', search_name)) stored,
  add column own_words tsvector generated always as (to_tsvector('english', search_name || ' ' || search_text)) stored,
  add column all_words tsvector generated always as (
    to_tsvector('english', search_name || ' ' || search_text) || strip(to_tsvector('english', search_tools))
  ) stored;
create index servers_name_words on servers using gin (name_words);
create index servers_own_words on servers using gin (own_words);
create index servers_all_words on servers using gin (all_words);
-- For a common word, walking the best-known servers fills the candidate set sooner than reading every match.
create index servers_by_prominence on servers (prominence desc, slug);

alter table tools
  add column search_name text not null default '',
  add column search_text text not null default '',
  add column name_words tsvector generated always as (to_tsvector('english', search_name)) stored,
  add column all_words tsvector generated always as (to_tsvector('english', search_name || ' ' || search_text)) stored;
create index tools_name_words on tools using gin (name_words);
create index tools_all_words on tools using gin (all_words);
