-- The catalogue's writers wait here. One that was let in would deadlock with the drop at the end.
select pg_advisory_xact_lock(7461001);

-- Readers take the two tables in either order, so this gives way before it could be part of a deadlock.
create procedure pg_temp.lock_out_readers() language plpgsql set lock_timeout = '200ms' as $$ begin
  loop
    begin
      lock table servers, tools;
      return;
    exception when lock_not_available then
      perform pg_sleep(0.2);
    end;
  end loop;
end $$;

-- An index entry holds about 2,700 bytes, so the indexed part of a tool's name is bounded.
-- A new index would still take in the row's old version. In that rare case, the `alter` rewrites the table without it.
do $$ begin
  update tools set search_name = left(search_name, 125) where octet_length(search_name) > 500;
  if found then
    call pg_temp.lock_out_readers();
    alter table tools alter column risk_order type integer using risk_order + 0;
  end if;
end $$;

-- Rows are wide, so a filter that few pass read most of a table. These indexes hold what lists filter on, and a list
-- reads rows only for its page.
create index servers_facets_by_slug on servers (slug)
  include (id, status, risk_order, auth, identity, categories, capabilities, transports);
create index servers_facets_by_risk on servers (risk_order, slug)
  include (id, status, auth, identity, categories, capabilities, transports);
create index servers_facets_by_tool_count on servers (tool_count, slug)
  include (id, status, risk_order, auth, identity, categories, capabilities, transports);
create index servers_facets_by_observed_at on servers (observed_at, slug)
  include (id, status, risk_order, auth, identity, categories, capabilities, transports);
create index servers_facets_by_id on servers (id)
  include (prominence, slug, status, risk_order, auth, identity, categories, capabilities, transports);
-- For rare values. Package types can be of any length, so they are only here.
create index servers_kinds on servers (status, auth, identity);
create index servers_traits on servers using gin (capabilities, transports, package_types);

create index tools_facets_by_risk on tools (risk_order, server_slug, position) include (server_id, capabilities);
create index tools_facets_by_slug on tools (slug, server_slug, position) include (server_id, risk_order, capabilities);

-- A search for common words walks this, best-known server first.
create index tools_names_by_server on tools (server_id, position) include (risk_order, capabilities, name_words);

-- Last, since a drop keeps readers out until the commit.
call pg_temp.lock_out_readers();
drop procedure pg_temp.lock_out_readers();
drop index servers_by_risk, servers_by_tool_count, servers_by_observed_at, tools_by_risk, tools_by_slug;
