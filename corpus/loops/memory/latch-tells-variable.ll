; expect: proved
; A trip goes round only if the variable is not 7.

declare noundef i1 @more()
declare noundef i32 @next()

define i1 @src() {
entry:
  %last = alloca i32
  store i32 0, ptr %last
  br label %loop
loop:
  %more = call i1 @more()
  br i1 %more, label %body, label %done
body:
  %v = call i32 @next()
  store i32 %v, ptr %last
  %is = icmp eq i32 %v, 7
  br i1 %is, label %done, label %loop
done:
  %l = load i32, ptr %last
  %r = icmp eq i32 %l, 7
  ret i1 %r
}

define i1 @tgt() {
entry:
  %last = alloca i32
  store i32 0, ptr %last
  br label %loop
loop:
  %more = call i1 @more()
  br i1 %more, label %body, label %done
body:
  %v = call i32 @next()
  store i32 %v, ptr %last
  %is = icmp eq i32 %v, 7
  br i1 %is, label %done, label %loop
done:
  %r = phi i1 [ false, %loop ], [ true, %body ]
  ret i1 %r
}
