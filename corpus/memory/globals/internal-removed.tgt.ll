define void @run(i8 %x) {
  ret void
}
