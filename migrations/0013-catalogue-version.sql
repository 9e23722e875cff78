-- One row, raised by each transaction that changes a record, so that a cache can check itself with one cheap read.
create table catalogue_version (
  singleton boolean primary key default true check (singleton),
  version bigint not null
);
