; expect: bounded
; Wrong after 101 trips: the target reads a freed block.

declare ptr @malloc(i64)
declare void @free(ptr)

define i8 @src(i32 %n, ptr dereferenceable(1) %p) {
e:
  %v = load i8, ptr %p
  br label %l
l:
  %i = phi i32 [0, %e], [%j, %m]
  %k = icmp eq i32 %i, 100
  br i1 %k, label %t, label %m
t:
  call void @free(ptr %p)
  br label %m
m:
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %l, label %x
x:
  ret i8 %v
}

define i8 @tgt(i32 %n, ptr dereferenceable(1) %p) {
e:
  %v = load i8, ptr %p
  br label %l
l:
  %i = phi i32 [0, %e], [%j, %m]
  %w = load i8, ptr %p
  %k = icmp eq i32 %i, 100
  br i1 %k, label %t, label %m
t:
  call void @free(ptr %p)
  br label %m
m:
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %l, label %x
x:
  ret i8 %v
}
