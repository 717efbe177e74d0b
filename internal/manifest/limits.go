package manifest

// MaxSize is the most bytes that Read takes.
const MaxSize = 16 << 20

// Limits bound the memory and time that reading takes.
type Limits struct {
	// Size is in bytes, and a whole number of MiB.
	Size int
	// Objects bounds the objects, and also the YAML documents, empty or not.
	Objects int
	// Values bounds one document, as countValues counts it.
	Values int
	// Aliased bounds the bytes that all aliases stand for, with aliasedNodeSize for each node.
	Aliased int
}

var fileLimits = Limits{Size: MaxSize, Objects: 200_000, Values: 1_600_000, Aliased: 8 << 20}

const (
	maxDepth        = 100
	aliasedNodeSize = 32
	// maxComparisons bounds the time of the decoder, which compares every two keys of a map. It allows one of 20,000.
	maxComparisons = 200_000_000
	// maxTypeLength bounds what a typed list hands down to each of its items.
	maxTypeLength = 256

	// A syntax tree takes some 400 bytes for a value, however short. So beyond freeValues,
	// a document must have bytesPerValue for each. What kubectl prints has about twice that.
	freeValues    = 200_000
	bytesPerValue = 12
)

func (l Limits) valuesFor(document []byte) int {
	return min(l.Values, freeValues+len(document)/bytesPerValue)
}

// countValues counts the marks that can begin a YAML entry, item or comment, before the parser
// allocates anything for them. It also counts those inside strings, so it errs upwards.
func countValues(document []byte) (n int) {
	blank := func(i int) bool { return i < 0 || i == len(document) || document[i] <= ' ' || document[i] > '~' }
	for i, b := range document {
		switch b {
		case ',', '[', '{', '?':
			n++
		case ':', '-':
			if blank(i + 1) {
				n++
			}
		case '#':
			if blank(i - 1) {
				n++
			}
		}
	}
	return n
}
