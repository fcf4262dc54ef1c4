package view

import (
	"reflect"
	"testing"
)

// A field that Equal forgot would leave the window's status bar stale.
func TestEveryFieldOfAStatusTellsItFromAnother(t *testing.T) {
	for field := range reflect.TypeFor[Status]().Fields() {
		var changed Status
		switch value := reflect.ValueOf(&changed).Elem().FieldByIndex(field.Index); value.Kind() {
		case reflect.String:
			value.SetString("x")
		case reflect.Bool:
			value.SetBool(true)
		case reflect.Float64:
			value.SetFloat(1)
		case reflect.Slice:
			value.Set(reflect.MakeSlice(field.Type, 1, 1))
		default:
			value.Field(0).SetInt(1)
		}
		if changed.Equal(&Status{}) || !changed.Equal(new(changed.Clone())) {
			t.Errorf("Equal or Clone overlooks %s", field.Name)
		}
	}
}
