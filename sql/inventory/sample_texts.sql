SELECT left(text, $characters) FROM articles WHERE page_id BETWEEN $first AND $last ORDER BY page_id
