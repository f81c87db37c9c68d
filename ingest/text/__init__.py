"""Words to sections: headings, rules and Answer paragraphs."""
