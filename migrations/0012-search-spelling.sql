-- Correcting a typo looks up hundreds of spellings in these, and each lookup would read the whole pending list.
alter index servers_name_words set (fastupdate = off);
alter index tools_name_words set (fastupdate = off);
select gin_clean_pending_list('servers_name_words'), gin_clean_pending_list('tools_name_words');
