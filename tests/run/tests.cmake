vectorguard_unit_test(run)
