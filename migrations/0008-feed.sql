-- A feed filtered to a rare type or severity would otherwise read every event after its cursor.
create index changes_by_type on changes (type, id);
create index changes_by_severity on changes (severity, id);
