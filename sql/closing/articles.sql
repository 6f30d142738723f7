INSERT INTO articles
SELECT page_id, title, lead_sentence, lead, text, headings, length(text)
FROM staged WHERE kind = 'article';
