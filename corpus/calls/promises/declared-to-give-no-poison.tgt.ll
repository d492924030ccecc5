declare i8 @f() nocreateundeforpoison

define i8 @run() {
  %v = call i8 @f()
  ret i8 %v
}
