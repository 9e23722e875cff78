alter table licences
  add column entitlements text[], -- null takes the plan's
  add column expires_at timestamptz,
  add column suspended boolean not null default false;

alter table api_keys
  add column lineage text collate "C", -- the id of the key that this one descends from by rotation, or its own
  add column origins text[], -- set for a publishable key
  add column cap bigint, -- units a month; null draws on a pool whose lineage is the licence's id
  add column address_rate integer,
  add column expires_at timestamptz; -- the end of a rotation's overlap
update api_keys set lineage = id;
alter table api_keys alter column lineage set not null;

create table capped_months (
  lineage text collate "C" not null,
  month text collate "C" not null,
  used bigint not null,
  primary key (lineage, month)
);

create table audit_log (
  id bigint generated always as identity primary key,
  at timestamptz not null default now(),
  actor text not null,
  action text not null,
  subject text not null,
  detail text not null
);

-- As before, and a group with a cap must also fit what its key's lineage has left. The licence's row lock covers both.
create or replace function debit(groups jsonb) returns table (granted integer, used bigint) language plpgsql as $$
declare
  g record;
  room bigint;
  today text := to_char(now() at time zone 'utc', 'YYYY-MM-DD');
  this_month text := left(today, 7);
begin
  for g in
    select * from jsonb_to_recordset(groups)
      as (licence text, key text, quota bigint, lineage text, cap bigint, cost integer, count integer, operations jsonb)
  loop
    insert into usage_months values (g.licence, this_month, 0) on conflict do nothing;
    select m.used into used from usage_months m where m.licence_id = g.licence and m.month = this_month for update;
    room := g.quota - used;
    if g.cap is not null then
      room := least(room, g.cap - coalesce((select c.used from capped_months c where c.lineage = g.lineage and c.month = this_month), 0));
    end if;
    granted := greatest(0, least(g.count, room / g.cost));
    if granted > 0 then
      used := used + granted * g.cost;
      update usage_months m set used = debit.used where m.licence_id = g.licence and m.month = this_month;
      if g.cap is not null then
        insert into capped_months as c values (g.lineage, this_month, granted * g.cost)
          on conflict (lineage, month) do update set used = c.used + excluded.used;
      end if;
      insert into usage_days as d
        select g.licence, today, g.key, o.key, granted * o.value::bigint, granted from jsonb_each_text(g.operations) o
        on conflict (licence_id, day, key_id, operation)
        do update set units = d.units + excluded.units, requests = d.requests + excluded.requests;
    end if;
    return next;
  end loop;
end $$;
