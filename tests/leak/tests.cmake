vectorguard_unit_test(leak)
