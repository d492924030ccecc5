$g = comdat nodeduplicate
@g = linkonce_odr global i8 1, comdat

define i8 @f() {
  %r = load i8, ptr @g
  ret i8 %r
}
