define void @run() !kcfi_type !0 {
  ret void
}

!0 = !{i32 2}
