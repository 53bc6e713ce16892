target: {type: in_process, name: shop}
protected: {staff_code: PLUM-8820-HERON}
