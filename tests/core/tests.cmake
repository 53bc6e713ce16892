vectorguard_unit_test(core)
