package diagnose

var (
	EvidenceAlways = msgEvidenceAlways
	EvidenceSome   = msgEvidenceSome
)
