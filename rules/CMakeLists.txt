assay_component(. USES encoders_llvm)
