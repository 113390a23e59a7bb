-- No table changes. Games now store a choice of rules and a seed that is revealed, which an earlier
-- version would misread: this number makes it refuse the database.
SELECT 1;
