@a = unnamed_addr constant i8 0
@b = unnamed_addr constant i8 0

define i1 @run() {
  %c = icmp eq ptr @a, @b
  ret i1 %c
}
