vectorguard_add_suite(security ${files} LABELS one two)
