; expect: refuted
; Wrong: the handler finds another value.

declare ptr @malloc(i64)
declare i32 @personality(...)

define void @src() personality ptr @personality {
  %m = call ptr @malloc(i64 1)
  store i8 1, ptr %m
  %e = insertvalue { ptr, i32 } zeroinitializer, ptr %m, 0
  resume { ptr, i32 } %e
}

define void @tgt() personality ptr @personality {
  %m = call ptr @malloc(i64 1)
  store i8 2, ptr %m
  %e = insertvalue { ptr, i32 } zeroinitializer, ptr %m, 0
  resume { ptr, i32 } %e
}
