create table webhooks (
  id text collate "C" primary key,
  licence_id text collate "C" not null references licences,
  url text not null,
  secret text not null, -- signing needs the secret itself, so it cannot be hashed
  servers text[] not null, -- entries of `names`, so that a watch follows merges and splits
  types text[] not null,
  min_severity text not null,
  last_change bigint not null, -- every change up to this id has been queued or passed over
  disabled boolean not null default false,
  created_at timestamptz not null default now()
);
create index webhooks_by_licence on webhooks (licence_id);

create table webhook_deliveries (
  id bigint generated always as identity primary key,
  webhook_id text collate "C" not null references webhooks on delete cascade,
  change_id bigint not null,
  attempt integer not null,
  outcome text not null,
  status integer, -- null where the receiver gave no answer, and then `cause` says why
  cause text,
  at timestamptz not null default now()
);
create index webhook_deliveries_by_webhook on webhook_deliveries (webhook_id, id);
create index webhook_deliveries_by_age on webhook_deliveries (at);
