create table licences (
  id text collate "C" primary key,
  licensee text not null,
  plan text not null,
  quota bigint, -- null takes the plan's value, as does rate_limit
  rate_limit integer,
  created_at timestamptz not null default now()
);

create table api_keys (
  id text collate "C" primary key,
  licence_id text collate "C" not null references licences,
  hash text collate "C" not null unique,
  hint text not null, -- the key's first characters, so that a person can tell keys apart
  created_at timestamptz not null default now(),
  revoked_at timestamptz
);
create index api_keys_by_licence on api_keys (licence_id);

create table usage_months (
  licence_id text collate "C" not null references licences,
  month text collate "C" not null,
  used bigint not null,
  primary key (licence_id, month)
);

create table usage_days (
  licence_id text collate "C" not null,
  day text collate "C" not null,
  key_id text collate "C" not null references api_keys,
  operation text collate "C" not null,
  units bigint not null,
  requests bigint not null,
  primary key (licence_id, day, key_id, operation)
);

-- Debits many waiting requests in one commit. Each group holds the requests of one key that have the same cost;
-- as many of them are granted as the quota has room for. Callers sort groups by licence, so locks cannot cross.
create function debit(groups jsonb) returns table (granted integer, used bigint) language plpgsql as $$
declare
  g record;
  today text := to_char(now() at time zone 'utc', 'YYYY-MM-DD');
  this_month text := left(today, 7);
begin
  for g in
    select * from jsonb_to_recordset(groups)
      as (licence text, key text, quota bigint, cost integer, count integer, operations jsonb)
  loop
    insert into usage_months values (g.licence, this_month, 0) on conflict do nothing;
    select m.used into used from usage_months m where m.licence_id = g.licence and m.month = this_month for update;
    granted := greatest(0, least(g.count, (g.quota - used) / g.cost));
    if granted > 0 then
      used := used + granted * g.cost;
      update usage_months m set used = debit.used where m.licence_id = g.licence and m.month = this_month;
      insert into usage_days as d
        select g.licence, today, g.key, o.key, granted * o.value::bigint, granted from jsonb_each_text(g.operations) o
        on conflict (licence_id, day, key_id, operation)
        do update set units = d.units + excluded.units, requests = d.requests + excluded.requests;
    end if;
    return next;
  end loop;
end $$;
