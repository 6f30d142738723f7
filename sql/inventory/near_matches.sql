-- Spellings and readings that could be a slip for $spelling, with their headwords.
SELECT DISTINCT form, headword
FROM (SELECT unnest([normalized, reading]) AS form, headword FROM surface_forms)
WHERE contains($spelling, form) OR contains(form, $spelling) OR form = $reading
    OR (abs(length(form) - length($spelling)) <= 2
        AND (form[1] = $spelling[1] OR form[-1] = $spelling[-1]))
ORDER BY headword DESC
