-- A field of a stored listing. PostgreSQL cannot read JSON that escapes NUL or a lone surrogate, so those are blanked.
create function listing_field(body text, field text) returns text language sql immutable parallel safe
  return regexp_replace(body, '\\u(0000|d[89a-f]..)', '\\u0020', 'g')::json -> 'listing' ->> field;

-- What the registry API filters on. Dates are ISO 8601 in UTC, which sorts as text.
alter table observations
  add column version text collate "C" generated always as
    (case when origin in ('registry', 'manifest') then listing_field(body, 'version') end) stored,
  add column observed_at text collate "C" generated always as
    (case when origin in ('registry', 'manifest') then listing_field(body, 'observedAt') end) stored,
  add column recorded_at text collate "C" generated always as
    (case when origin in ('registry', 'manifest') then listing_field(body, 'recordedAt') end) stored;

create index observations_listed on observations (name) where origin in ('registry', 'manifest');
create index observations_listed_name on observations using gin (name gin_trgm_ops)
  where origin in ('registry', 'manifest');
create index observations_by_observed_at on observations (observed_at) where origin in ('registry', 'manifest');
create index observations_by_recorded_at on observations (recorded_at) where origin in ('registry', 'manifest');
