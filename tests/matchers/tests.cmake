vectorguard_unit_test(matchers VectorGuard::vectorguard)
