vectorguard_unit_test(text)
